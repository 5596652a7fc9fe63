#include <stdio.h>

int main(void) {
    long mine, theirs, remaining, max;
    while (scanf("%ld %ld %ld %ld", &mine, &theirs, &remaining, &max) == 4) {
        printf("%ld\n", remaining < max ? remaining : max);
        fflush(stdout);
    }
}
