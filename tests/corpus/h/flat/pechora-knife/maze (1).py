MAZE = """s#     |
 ## ## |
 ## ###|
       |
### ###|
  #   #|
#   #  |
t # ## |"""   # the | is so my editor doesnt delete the spaces

class Stack:
  def __init__(self):
    self.items = [None] * 500
    self.size = 0
  def push(self, x):
    self.items[self.size] = x
    self.size += 1
  def pop(self):
    self.size -= 1
    return self.items[self.size]
  def top(self):
    return self.items[self.size - 1]

board = [list(x[:-1]) for x in MAZE.split("\n")]

def output():
  print("  0123456")
  for n in range(len(board)):
    print(n, "".join(board[n]))

def search(ch):
  for n in range(len(board)):
    if ch in board[n]:
      return (n, board[n].index(ch))

output()
S = search("s")
T = search("t")
been = {S}
stack = Stack()
stack.push(S)
label = "Visit"
while stack.size > 0:
  r, c = stack.top()
  if (r, c) == T:
    print("Visit", T, "=> Goal!")
    break
  nexts = []
  for a, b in (r-1, c), (r, c+1), (r+1, c), (r, c-1):
    if a >= 0 and b >= 0 and a < len(board) and b < len(board[0]):
      if board[a][b] != "#" and (a, b) not in been:
        nexts.append((a, b))
  print(label, (r, c), "=>", nexts)
  if nexts:
    if (r, c) != S: board[r][c] = "."
    print("Next move", nexts[0], "updated list:", nexts[1:])
    been.add(nexts[0])
    stack.push(nexts[0])
    label = "Visit"
  else:
    if (r, c) != S: board[r][c] = " "
    stack.pop()
    label = "Re-visit"
    if stack.size: print("No possible move, backtrack to", stack.top())
    else: print("No solution")
output()
