# A bedtime story that is also a depth first search.
import sys

sys.setrecursionlimit(20000)

CELLAR = """\
s#     
 ## ## 
 ## ###
       
### ###
  #   #
#   #  
t # ## """

lines = CELLAR.split("\n")
width = max(len(line) for line in lines)
cellar = [list(line.ljust(width)) for line in lines]
WINDS = [("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1)]


def draw():
    print()
    print("    ~" + "~" * width + "~")
    for row in cellar:
        print("    :" + "".join(row) + ":")
    print("    ~" + "~" * width + "~")
    print()


def spot(thing):
    for y in range(len(cellar)):
        for x in range(width):
            if cellar[y][x] == thing:
                return y, x


def fresh(y, x):
    return 0 <= y < len(cellar) and 0 <= x < width and cellar[y][x] in " t"


def wander(y, x):
    if (y, x) == cheese:
        print(f"And there, at row {y}, column {x}, she found the cheese!")
        return True
    ways = [w for w in WINDS if fresh(y + w[1], x + w[2])]
    smell = " and ".join(w[0] for w in ways) or "nowhere at all"
    print(f"She tiptoed to row {y}, column {x}, where a draught blew from {smell}.")
    if (y, x) != home:
        cellar[y][x] = "."
    for _, dy, dx in ways:
        if fresh(y + dy, x + dx):
            if wander(y + dy, x + dx):
                return True
            print(f"With a sigh she crept back to row {y}, column {x}.")
    if (y, x) != home:
        cellar[y][x] = "x"
    return False


print("Once upon a time a hungry mouse lived in this cellar:")
draw()
home, cheese = spot("s"), spot("t")
print("Her bed was at row %d, column %d, and supper lay at row %d, column %d." % (home + cheese))
if not wander(*home):
    print("Alas, there was no way to the cheese, and she went to bed hungry.")
print("In the morning her pawprints looked like this:")
draw()
print("The End.")
