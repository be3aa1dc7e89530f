#ifndef GRAPH_H
#define GRAPH_H
#define MAXV 65536
void add_arc(int from, int to, char label);
/* Writes the labels of a shortest path to out; returns its length, or -1. */
int shortest(int from, int to, char *out);
#endif
