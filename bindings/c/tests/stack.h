/* Measures the stack of each call that api.c makes on a Cortex-M, and prints the most that each
 * function took. It fills the stack with a pattern, and sees how far down the call has changed that.
 *
 * `.ci/c-package` puts this before api.c, and then defines each function as a macro for MEASURED. */

#include <stdio.h>
#include <stdlib.h>

#include "sudokit.h"

#define PAINT 0xC5C5C5C5
#define PAINTED_WORDS 16384

static struct {
    const char *function;
    int bytes;
} deepest[128];

static void report(void) {
    for (int index = 0; deepest[index].function; index++)
        printf("%d %s\n", deepest[index].bytes, deepest[index].function);
}

/* Equal string literals share an address, with GCC. */
static void note_depth(const char *function, int bytes) {
    int index = 0;

    if (!deepest[0].function) atexit(report);
    while (deepest[index].function && deepest[index].function != function) index++;
    deepest[index].function = function;
    if (bytes > deepest[index].bytes) deepest[index].bytes = bytes;
}

/* No function could paint and look, since its own frame would be in the way. */
#define MEASURED(function, ...) __extension__({                         \
    volatile uint32_t *top_, *word_;                                    \
    __asm__ volatile("mov %0, sp" : "=r"(top_));                        \
    for (word_ = top_; word_ != top_ - PAINTED_WORDS;) *--word_ = PAINT; \
    __auto_type result_ = (function)(__VA_ARGS__);                      \
    while (word_ != top_ && *word_ == PAINT) word_++;                   \
    note_depth(#function, 4 * (int)(top_ - word_));                         \
    result_;                                                            \
})
