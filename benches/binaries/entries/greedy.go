package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	reader := bufio.NewReader(os.Stdin)
	for {
		var mine, theirs, remaining, take int
		if _, err := fmt.Fscan(reader, &mine, &theirs, &remaining, &take); err != nil {
			return
		}
		if remaining < take {
			take = remaining
		}
		fmt.Println(take)
	}
}
