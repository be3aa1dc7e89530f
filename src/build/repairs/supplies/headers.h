// Stand-ins for headers that only some systems have. Each section is supplied, alone, for a file or a function above it.

//: stdafx.h pch.h targetver.h framework.h sdkddkver.h crtdbg.h io.h direct.h process.h dos.h mmsystem.h
#include <stdio.h>

//: malloc.h alloc.h mem.h
#include <stdlib.h>
#include <string.h>

//: tchar.h
typedef char _TCHAR;
typedef char TCHAR;
#define _T(text) text
#define _tprintf printf

//: iostream.h fstream.h iomanip.h
#include <fstream>
#include <iomanip>
#include <iostream>
using namespace std;

//: bits/stdc++.h
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

//: conio.h getch _getch getche kbhit _kbhit
#include <stdio.h>
#include <stdlib.h>
// A key needs no Enter, but ours are typed as lines. With nobody left to press one, the program is done.
static inline int _getch(void) {
    int key, next;
    do key = getchar(); while (key == '\n');
    if (key == EOF) exit(0);
    if ((next = getchar()) != '\n') ungetc(next, stdin);
    return key;
}
// Takes turns, which ends a loop that waits for a key and one that throws keys away.
static inline int _kbhit(void) {
    static int pressed;
    return pressed = !pressed;
}
#define getch _getch
#define getche _getch
#define _getche _getch
#define kbhit _kbhit
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf

//: windows.h synchapi.h wincon.h winbase.h Sleep
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; } CONSOLE_SCREEN_BUFFER_INFO;
typedef union { long long QuadPart; } LARGE_INTEGER;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define STD_ERROR_HANDLE (-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define TEXT(text) text
// Waits, sounds, colours and the cursor are for a person at the screen, so each call just succeeds.
static inline BOOL mazegrade_done(int unused, ...) { return 1; }
#define Sleep(...) mazegrade_done(0, __VA_ARGS__)
#define Beep Sleep
#define SetConsoleTextAttribute Sleep
#define SetConsoleCursorPosition Sleep
#define SetConsoleCursorInfo Sleep
#define GetConsoleCursorInfo Sleep
#define SetConsoleOutputCP Sleep
#define SetConsoleCP Sleep
#define SetConsoleMode Sleep
#define GetConsoleMode Sleep
#define SetConsoleTitle Sleep
#define SetConsoleTitleA Sleep
#define FillConsoleOutputCharacter Sleep
#define FillConsoleOutputAttribute Sleep
#define GetConsoleScreenBufferInfo(console, info) (memset(info, 0, sizeof *(info)) != 0)
#define ZeroMemory(start, size) memset(start, 0, size)
static inline HANDLE GetStdHandle(long which) { return (HANDLE)which; }
static inline DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
#define GetTickCount64 GetTickCount
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *now) { return now->QuadPart = clock(), 1; }
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { return rate->QuadPart = CLOCKS_PER_SEC, 1; }
