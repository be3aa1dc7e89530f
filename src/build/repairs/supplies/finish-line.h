#pragma once
#include <stdio.h>
// Drops the end of a line that is partly read, and never waits. More than spaces is kept: where we type two numbers on
// one line, the student may have typed each on its own.
static inline void mazegrade_finish_line(void) {
#if defined __GLIBC__
    const char *start = stdin->_IO_read_base, *next = stdin->_IO_read_ptr, *end = stdin->_IO_read_end;
#elif defined __APPLE__
    const char *start = (const char *)stdin->_bf._base, *next = (const char *)stdin->_p, *end = next + stdin->_r;
#else
    const char *start = 0, *next = 0, *end = 0;
#endif
    if (next == start || next[-1] == '\n') return;
    while (next < end && *next == ' ') next++;
    if (next < end && *next == '\n') {
        while (getchar() != '\n') continue;
    }
}
