// What other compilers' libraries add. Each section is supplied, alone, when a name above it is undeclared.

//: scanf_s fscanf_s sscanf_s
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
// A size follows the argument for each text or character. Without them, the rest is an ordinary scanf.
static inline int mazegrade_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while (count < 16 && (at = strchr(at, '%')) && *++at) {
        int is_stored = *at != '*' && *at != '%';
        at += *at == '%' ? 0 : strspn(at, "*0123456789hlLzjt");
        if (is_stored) to[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("sc[", *at)) (void)va_arg(arguments, unsigned);
        at += *at != 0;
    }
    va_end(arguments);
#define MAZEGRADE_FOUR(n) to[n], to[n + 1], to[n + 2], to[n + 3]
#define MAZEGRADE_ALL MAZEGRADE_FOUR(0), MAZEGRADE_FOUR(4), MAZEGRADE_FOUR(8), MAZEGRADE_FOUR(12)
    return text ? sscanf(text, format, MAZEGRADE_ALL) : fscanf(file, format, MAZEGRADE_ALL);
}
#define scanf_s(...) mazegrade_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) mazegrade_scan(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) mazegrade_scan(0, text, __VA_ARGS__)

//: printf_s fprintf_s sprintf_s _snprintf
#include <stdio.h>
#define printf_s printf
#define fprintf_s fprintf
#define _snprintf snprintf
#ifdef __cplusplus
template <class... A> int sprintf_s(char *to, size_t size, const char *how, A... a) { return snprintf(to, size, how, a...); }
template <class... A> int sprintf_s(char *to, const char *how, A... a) { return sprintf(to, how, a...); }
#else
#define sprintf_s snprintf
#endif

//: fopen_s errno_t
#include <errno.h>
#include <stdio.h>
typedef int errno_t;
static inline errno_t fopen_s(FILE **file, const char *name, const char *mode) {
    return (*file = fopen(name, mode)) ? 0 : errno;
}

//: strcpy_s strcat_s strncpy_s memcpy_s strtok_s _strdup
#include <string.h>
// In C++ the size may be left out.
#define MAZEGRADE_LAST(first, second, last, ...) last
#define strcpy_s(to, ...) (strcpy(to, MAZEGRADE_LAST(0, __VA_ARGS__, __VA_ARGS__, 0)), 0)
#define strcat_s(to, ...) (strcat(to, MAZEGRADE_LAST(0, __VA_ARGS__, __VA_ARGS__, 0)), 0)
#define strncpy_s(to, size, from, count) (*(to) = 0, strncat(to, from, count), 0)
#define memcpy_s(to, size, from, count) (memcpy(to, from, count), 0)
#define strtok_s strtok_r
#define _strdup strdup

//: gets gets_s
#include <stdio.h>
#include <string.h>
static inline char *mazegrade_gets(char *line) {
    if (!fgets(line, 1 << 30, stdin)) return 0;
    line[strcspn(line, "\n")] = 0;
    return line;
}
#define gets(line) mazegrade_gets(line)
#define gets_s(line, ...) mazegrade_gets(line)

//: itoa _itoa
#include <stdio.h>
static inline char *itoa(int number, char *to, int base) {
    sprintf(to, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number);
    return to;
}
#define _itoa itoa

//: strrev _strrev
#include <string.h>
static inline char *strrev(char *text) {
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
        char kept = text[left];
        text[left] = text[right - 1];
        text[right - 1] = kept;
    }
    return text;
}
#define _strrev strrev

//: stricmp _stricmp strcmpi _strcmpi
#include <strings.h>
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strcmpi strcasecmp

//: __int64 __int32 _countof
#define __int64 long long
#define __int32 int
#define _countof(array) (sizeof(array) / sizeof *(array))

//: clrscr
#define clrscr() ((void)0)

//: _sleep delay
#define _sleep(time) ((void)(time))
#define delay _sleep

//: min max
#ifndef __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
