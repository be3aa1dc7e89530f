// Names that one library's headers bring in unasked, and another's do not.

//: strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strdup strcspn memset memcpy memmove memcmp
#include <string.h>

//: malloc calloc realloc free exit system abs atoi atof rand srand qsort abort EXIT_SUCCESS EXIT_FAILURE
#include <stdlib.h>

//: printf fprintf sprintf snprintf scanf fscanf sscanf puts putchar getchar fgets fopen fflush FILE EOF stdin stdout stderr
#include <stdio.h>

//: INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX
#include <limits.h>

//: int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT64_MAX UINT32_MAX SIZE_MAX
#include <stdint.h>

//: DBL_MAX FLT_MAX
#include <float.h>

//: NULL size_t ptrdiff_t
#include <stddef.h>

//: bool true false
#include <stdbool.h>

//: sqrt pow fabs floor ceil round log10 hypot INFINITY
#include <math.h>

//: toupper tolower isdigit isalpha isalnum isspace isupper islower
#include <ctype.h>

//: time clock time_t clock_t CLOCKS_PER_SEC
#include <time.h>

//: assert
#include <assert.h>

//: setlocale LC_ALL
#include <locale.h>

//: min max reverse sort stable_sort find find_if count count_if fill fill_n copy remove remove_if replace transform min_element max_element any_of all_of none_of for_each
#include <algorithm>

//: string to_string stoi stol stod getline
#include <string>

//: stringstream istringstream ostringstream
#include <sstream>

//: ifstream ofstream fstream
#include <fstream>

//: setw setfill setprecision
#include <iomanip>

//: numeric_limits
#include <limits>

//: unique_ptr shared_ptr weak_ptr make_unique make_shared
#include <memory>

//: function greater
#include <functional>

//: pair make_pair swap move exchange
#include <utility>

//: tuple make_tuple tie
#include <tuple>

//: accumulate iota
#include <numeric>

//: runtime_error logic_error out_of_range invalid_argument underflow_error overflow_error
#include <stdexcept>

//: back_inserter istream_iterator ostream_iterator
#include <iterator>

//: vector
#include <vector>

//: array
#include <array>

//: deque
#include <deque>

//: list
#include <list>

//: map
#include <map>

//: set
#include <set>

//: unordered_map
#include <unordered_map>

//: unordered_set
#include <unordered_set>

//: optional nullopt
#include <optional>

//: chrono
#include <chrono>
