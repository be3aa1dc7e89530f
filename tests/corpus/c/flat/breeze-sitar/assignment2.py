# Respected tutor, kindly type or paste the maze when the program is asking.
class Node:
    def __init__(self, data, link=None):
        self.data = data
        self.link = link


class MoveList:
    def __init__(self):
        self.start = None

    def insert_beginning(self, data):
        self.start = Node(data, self.start)

    def delete_beginning(self):
        temp = self.start
        self.start = temp.link
        return temp.data

    def display(self):
        out = ""
        temp = self.start
        while temp:
            out += "[%d|%d]->" % temp.data
            temp = temp.link
        return out + "NULL"


def display_maze(heading):
    print("*" * 8, heading, "*" * 8)
    for row in arr:
        print(" ".join(row))


def get_moves(i, j):
    ll = MoveList()
    # inserting at beginning, hence taking the directions from last to first
    for p, q in (i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j):
        if 0 <= p < m and 0 <= q < n and arr[p][q] not in "#.xs":
            ll.insert_beginning((p, q))
    return ll


def search(key):
    for i in range(m):
        for j in range(n):
            if arr[i][j] == key:
                return i, j


m, n = [int(v) for v in input("Enter the no. of rows and columns: ").split()]
print("Enter the", m, "rows one by one:")
arr = []
for k in range(m):
    arr.append(list(input().strip().ljust(n)))
display_maze("GIVEN MAZE")
source = search("s")
dest = search("t")
print("Source is", source, "and destination is", dest)
stk = [(source, get_moves(*source))]
sno = 0
while len(stk) != 0 and stk[-1][0] != dest:
    (i, j), pending = stk[-1]
    sno += 1
    print("Step", sno, ": TOP = [%d|%d]  LIST =" % (i, j), pending.display(), end="   ")
    if pending.start is None:
        print("POP is done")
        stk.pop()
        if arr[i][j] != "s":
            arr[i][j] = "x"
    else:
        i, j = pending.delete_beginning()
        print("PUSH [%d|%d] is done" % (i, j))
        if arr[i][j] != "t":
            arr[i][j] = "."
        stk.append(((i, j), get_moves(i, j)))
if len(stk) == 0:
    print("Stack underflow, hence path does not exist.")
else:
    print("Destination is reached. Hence solved.")
display_maze("REQUIRED OUTPUT")
