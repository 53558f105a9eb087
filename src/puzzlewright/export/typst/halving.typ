// Sizes, largest first, and a test that is slow because it lays something out -> the first size
// that passes, or none. They are searched by halves: if one passes, so must all that are smaller.
#let largest(sizes, passes) = {
  let (low, high) = (0, sizes.len())
  while low < high {
    let middle = calc.quo(low + high, 2)
    if passes(sizes.at(middle)) { high = middle } else { low = middle + 1 }
  }
  sizes.at(low, default: none)
}
