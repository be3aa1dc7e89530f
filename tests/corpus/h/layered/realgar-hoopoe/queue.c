#include <stdlib.h>
#include "queue.h"
static int *data, lo, hi;
void q_init(int cap) { data = realloc(data, cap * sizeof(int)); lo = hi = 0; }
void q_put(int v) { data[hi++] = v; }
int q_get(void) { return data[lo++]; }
int q_empty(void) { return lo == hi; }
