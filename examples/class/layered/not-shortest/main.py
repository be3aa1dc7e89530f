"""Wrong: searches depth first, and offers the first path it finds as the best."""

from maze_graph import Vertex, read_graph


def first_path(start: Vertex) -> list[str] | None:
    entered = {start}
    branches = [iter(start.edges)]
    taken: list[str] = []
    while branches:
        for letter, vertex in branches[-1]:
            if vertex in entered:
                continue
            taken.append(letter)
            if vertex.kind == "E":
                return taken
            entered.add(vertex)
            branches.append(iter(vertex.edges))
            break
        else:
            branches.pop()
            taken = taken[:-1]
    return None


if __name__ == "__main__":
    path = first_path(read_graph())
    if path:
        print("Optimal path found, cost", len(path))
        print(*path)
    else:
        print("Exit is not reachable")
