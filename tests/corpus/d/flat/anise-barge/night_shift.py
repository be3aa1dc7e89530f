# The maze as a bedtime story: a museum guard is looking for her tea.
MUSEUM = """\
s#     
 ## ## 
 ## ###
       
### ###
  #   #
#   #  
t # ## """


class Chain:
    """Singly linked list. The doors of a room hang on one of these."""

    def __init__(self, room, rest):
        self.room, self.rest = room, rest


class Memory:
    """Stack of rooms she has not given up on."""

    def __init__(self):
        self.latest = None

    def remember(self, room, doors):
        self.latest = {"room": room, "doors": doors, "before": self.latest}

    def forget(self):
        self.latest = self.latest["before"]


def say(room):
    return "row %d, column %d" % room


def doors_of(plan, room):
    chain = None
    # built back to front, so the list reads up, right, down, left
    for dr, dc in (0, -1), (1, 0), (0, 1), (-1, 0):
        r, c = room[0] + dr, room[1] + dc
        if -1 < r < len(plan) and -1 < c < len(plan[r]) and plan[r][c] in (" ", "t"):
            chain = Chain((r, c), chain)
    return chain


def describe(chain):
    if chain is None:
        return "no door she had not tried"
    words = "a door to " + say(chain.room)
    return words + " and " + describe(chain.rest) if chain.rest else words


def story(plan):
    spots = {ch: (r, c) for r, line in enumerate(plan) for c, ch in enumerate(line)}
    yield f"Her desk stood at {say(spots['s'])}. Her tea was going cold at {say(spots['t'])}."
    mind = Memory()
    mind.remember(spots["s"], doors_of(plan, spots["s"]))
    while mind.latest:
        now = mind.latest
        r, c = now["room"]
        yield f"Standing at {say((r, c))}, her torch showed {describe(now['doors'])}."
        if plan[r][c] != "s":
            plan[r][c] = "." if now["doors"] else "x"
        if now["doors"] is None:
            mind.forget()
            if mind.latest:
                yield f"She sighed and retraced her steps to {say(mind.latest['room'])}."
            continue
        room, now["doors"] = now["doors"].room, now["doors"].rest
        yield f"She tiptoed on to {say(room)}."
        if room == spots["t"]:
            yield "And there was the tea, still warm. She had found it!"
            return
        mind.remember(room, doors_of(plan, room))
    yield "There was no way to reach the tea at all, and she went thirsty until morning."


floor = [list(line) for line in MUSEUM.split("\n")]
print("THE NIGHT SHIFT\n\nOnce there was a museum that looked like this:\n")
print("\n".join("    " + "".join(line) for line in floor), end="\n\n")
for sentence in story(floor):
    print(sentence)
print("\nAt dawn the cleaners found her footprints:\n")
print("\n".join("    " + "".join(line) for line in floor))
print("\nThe End")
