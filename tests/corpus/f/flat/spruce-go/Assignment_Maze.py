# exported from my notebook
# Squares are named like in a spreadsheet (I am an accounting major): B1 = column B, row 1

# In[1]:
LAYOUT = "s  #  /## # #/      / ## #t/   ## "


# In[2]:
class Entry:
    def __init__(self, value, link=None):
        self.value = value
        self.link = link


class Ledger:   # linked list, last in first out
    def __init__(self):
        self.head = None

    def push(self, value):
        self.head = Entry(value, self.head)

    def pop(self):
        e = self.head
        self.head = e.link
        return e.value

    def values(self):
        out, e = [], self.head
        while e is not None:
            out.append(e.value)
            e = e.link
        return out


# In[3]:
def letters(c):
    return ("" if c < 26 else chr(64 + c // 26)) + chr(65 + c % 26)


def ref(p):
    return letters(p[1]) + str(p[0] + 1)


def print_sheet(sheet):
    print("\t" + "\t".join(letters(c) for c in range(len(sheet[0]))))
    for n, row in enumerate(sheet, 1):
        print(n, *row, sep="\t")


def lookup(sheet, found):
    for r, row in enumerate(sheet):
        for c, v in enumerate(row):
            found[v] = (r, c)


def open_account(sheet, p):
    choices = Ledger()
    for r, c in reversed([(p[0] - 1, p[1]), (p[0], p[1] + 1), (p[0] + 1, p[1]), (p[0], p[1] - 1)]):
        if min(r, c) >= 0 and r < len(sheet) and c < len(sheet[r]) and sheet[r][c] in " t":
            choices.push((r, c))
    return p, choices


def run():
    sheet = [list(part) for part in LAYOUT.split("/")]
    found = {}
    lookup(sheet, found)
    print("OPENING POSITION")
    print_sheet(sheet)
    print("TRANSACTIONS")
    book = Ledger()
    book.push(open_account(sheet, found["s"]))
    while book.head and book.head.value[0] != found["t"]:
        p, choices = book.head.value
        listed = " ".join(map(ref, choices.values())) or "nil"
        if choices.head:
            q = choices.pop()
            print(f"  At {ref(p)}; available: {listed}; carried forward to {ref(q)}")
            if sheet[q[0]][q[1]] != "t":
                sheet[q[0]][q[1]] = "."
            book.push(open_account(sheet, q))
        else:
            print(f"  At {ref(p)}; available: {listed}; written off, step back")
            if p != found["s"]:
                sheet[p[0]][p[1]] = "x"
            book.pop()
    print("Target reached at " + ref(found["t"]) if book.head else "Target is not reachable")
    print("CLOSING POSITION")
    print_sheet(sheet)


# In[4]:
while True:
    key = input("(H)elp  (Q)uit  (R)un : ").strip().upper()
    if key == "Q":
        break
    elif key == "R":
        run()
    else:
        print("R solves the maze, Q leaves. A dot is the route and x is a failed square.")
