from dataclasses import dataclass, field
import time

LEVEL = """\
s  ###
#  # #
# ## #
#    #
## ##t
##    """


@dataclass
class Checkpoint:
    y: int
    x: int
    todo: list = field(default_factory=list)


class SaveSlots:
    """my stack. last save in = first save out"""
    def __init__(self):
        self._slots = []

    def save(self, cp):
        self._slots.append(cp)

    def latest(self):
        return self._slots[-1] if self._slots else None

    def delete(self):
        return self._slots.pop()


def locate(world, ch):
    for y, line in enumerate(world):
        for x, v in enumerate(line):
            if v == ch:
                return y, x


def minimap(world, caption):
    print(f"--[ {caption} ]--")
    for line in world:
        print("".join(line))
    print()


def speedrun(world):
    spawn, boss = locate(world, "s"), locate(world, "t")
    print(f"spawn={spawn} boss={boss}")
    slots, known, pos, deaths = SaveSlots(), {spawn}, spawn, 0
    while pos != boss:
        cp = Checkpoint(*pos)
        for y, x in (cp.y - 1, cp.x), (cp.y, cp.x + 1), (cp.y + 1, cp.x), (cp.y, cp.x - 1):
            if 0 <= y < len(world) and 0 <= x < len(world[0]) and world[y][x] != "#" and (y, x) not in known:
                known.add((y, x))
                cp.todo.append((y, x))
        slots.save(cp)
        if pos != spawn:
            world[cp.y][cp.x] = "."
        print(f"[SAVE] {pos} doors: {cp.todo}")
        while not cp.todo:
            slots.delete()
            if slots.latest() is None:
                return f"GAME OVER, level is unbeatable ({deaths} reloads)"
            world[cp.y][cp.x] = "x"
            cp = slots.latest()
            deaths += 1
            print(f"[LOAD] {(cp.y, cp.x)} doors: {cp.todo}")
        pos = cp.todo.pop(0)
    print(f"[BOSS] {pos}")
    return f"LEVEL CLEAR ({deaths} reloads)"


world = [list(line) for line in LEVEL.split("\n")]
minimap(world, "level")
t0 = time.perf_counter()
print(speedrun(world), "in %.2f ms\n" % ((time.perf_counter() - t0) * 1000))
minimap(world, "replay")
