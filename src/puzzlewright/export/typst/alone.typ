// Diagrams -> a page for each, just large enough to hold it.
#import "data.typ": data
#import "drawing.typ": drawing
#import "styles.typ": key-size

#set page(width: auto, height: auto, margin: 0.15 * key-size.note)
#set text(font: data.fonts, fallback: false)
#show math.equation: set text(font: ("Noto Sans Math", ..data.fonts), fallback: false)
#for piece in data.drawings { page(drawing(piece, key-size.note)) }
