#ifndef QUEUE_H
#define QUEUE_H
void q_init(int cap);
void q_put(int v);
int q_get(void);
int q_empty(void);
#endif
