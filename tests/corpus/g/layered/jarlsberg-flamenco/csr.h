#ifndef CSR_H
#define CSR_H

/* Array-based adjacency lists: arcs of v are first[v] .. first[v + 1] - 1. */
struct csr {
    int n;
    int *first, *dest;
    char *label;
};

void csr_build(struct csr *g, const char *map, int w, int h, int d);
/* Writes the moves to out and returns their number, or -1 if t is unreachable. */
int csr_route(const struct csr *g, int s, int t, char *out);
void csr_free(struct csr *g);

#endif
