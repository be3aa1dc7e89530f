# -*- coding: utf-8 -*-
"""
Spyder Editor

graph assignment
"""

def nonblank(prompt=""):
    s = input(prompt).strip()
    while not s:
        s = input().strip()
    return s

def neighbours(i, w, h, d):
    z, rest = divmod(i, w*h)
    y, x = divmod(rest, w)
    if z > 0: yield "U", i - w*h
    if z < d-1: yield "D", i + w*h
    if x > 0: yield "W", i - 1
    if x < w-1: yield "E", i + 1
    if y > 0: yield "N", i - w
    if y < h-1: yield "S", i + w

w = int(nonblank("Enter width: "))
h = int(nonblank("Enter height: "))
d = int(nonblank("Enter depth: "))
print("Enter maze below:")
text = "".join(nonblank() for _ in range(h*d))
adjList = [[e for e in neighbours(i, w, h, d) if text[e[1]] != "X"] for i in range(len(text))]

colour = ["white"] * len(text)
pi = [None] * len(text)
Q = [text.find("S")]
colour[Q[0]] = "grey"
while Q != []:
    u = Q.pop(0)
    for m, v in adjList[u]:
        if colour[v] == "white":
            colour[v] = "grey"
            pi[v] = (m, u)
            Q.append(v)
    colour[u] = "black"

v = text.find("E")
if colour[v] == "white":
    print("❌ Exit is unreachable")
else:
    out = []
    while pi[v]:
        m, v = pi[v]
        out = [m] + out
    print("✅ Optimal path: " + " → ".join(out))
    print("Cost: %s steps" % len(out))
