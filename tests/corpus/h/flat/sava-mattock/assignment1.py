#!/usr/bin/env python
# coding: utf-8

# In[1]:

from collections import deque

samples = {
    "Simple (success)":   ["#s##", "# ##", "# ##", "#t##"],
    "Simple (backtrack)": ["#s##", "#   ", "# ##", "#t##"],
    "Simple (failed)":    ["#s##", "# ##", "# ##", "###t"],
    "Another example":    ["#s##", "# # ", "t   ", "# # "],
}

# In[2]:

def print_maze(maze):
    print(" ", *range(len(maze[0])))
    for i, row in enumerate(maze):
        print(i, *row)

def find_s_t(maze):
    where = {v: (i, j) for i, row in enumerate(maze) for j, v in enumerate(row)}
    return where["s"], where["t"]

def possible(maze, pos):
    i, j = pos
    return deque((a, b) for a, b in [(i-1, j), (i, j+1), (i+1, j), (i, j-1)]
                 if a in range(len(maze)) and b in range(len(maze[0])) and maze[a][b] in (" ", "t"))

# In[7]:

def dfs(maze):
    pos, t = find_s_t(maze)
    stack = []
    while pos != t:
        moves = possible(maze, pos)
        print("Visit", pos, "=>", list(moves))
        while not moves:
            if not stack:
                print("No possible move, cannot backtrack anymore")
                print("No solution")
                return
            maze[pos[0]][pos[1]] = "x"
            pos, moves = stack.pop()
            print("No possible move, backtrack to", pos)
            print("Re-visit", pos, "=>", list(moves))
        if stack:
            maze[pos[0]][pos[1]] = "."
        stack.append((pos, moves))
        pos = moves.popleft()
        print("Next move {}, updated list: {}".format(pos, list(moves)))
    print("Visit", pos, "=> Goal!")

# In[8]:

for name, rows in samples.items():
    print("\n" + name)
    maze = [list(r) for r in rows]
    print_maze(maze)
    dfs(maze)
    print_maze(maze)

# In[ ]:
