// Prints the names, strings and comments that Go's own scanner finds, for places.py.
package main

import (
	"fmt"
	"go/scanner"
	"go/token"
	"os"
)

func main() {
	kinds := map[token.Token]string{token.IDENT: "code", token.STRING: "string", token.COMMENT: "comment"}
	for _, path := range os.Args[2:] {
		text, _ := os.ReadFile(path)
		file := token.NewFileSet().AddFile(path, -1, len(text))
		var reader scanner.Scanner
		reader.Init(file, text, nil, scanner.ScanComments)
		for position, kind, literal := reader.Scan(); kind != token.EOF; position, kind, literal = reader.Scan() {
			if kinds[kind] != "" {
				fmt.Println(path, file.Offset(position), file.Offset(position)+len(literal), kinds[kind])
			}
		}
	}
}
