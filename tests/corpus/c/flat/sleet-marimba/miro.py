# 자료구조 과제: 미로 찾기 (깊이 우선 탐색)
MIRO = {
    "1": ("기본 예제", ["s#     ", " ## ## ", " ## ###", "       ", "### ###", "  #   #", "#   #  ", "t # ## "]),
    "2": ("막힌 미로", ["#s##", "# ##", "# ##", "###t"]),
    "3": ("한 줄 미로", ["t  s  "]),
}


class Move:
    def __init__(self, pos):
        self.pos, self.next = pos, None


class Visit:
    """스택의 한 칸. 이동 후보는 head/tail 연결 리스트로 가진다."""

    def __init__(self, board, pos, below):
        self.pos, self.below = pos, below
        self.head = self.tail = None
        for k in range(4):
            r, c = pos[0] + (-1, 0, 1, 0)[k], pos[1] + (0, 1, 0, -1)[k]
            if -1 < r < len(board) and -1 < c < len(board[r]) and board[r][c] in " t":
                node = Move((r, c))
                if self.tail:
                    self.tail.next = node
                else:
                    self.head = node
                self.tail = node

    def __str__(self):
        words, node = [], self.head
        while node:
            words.append("%d행 %d열" % node.pos)
            node = node.next
        return "%d행 %d열" % self.pos + " / 후보: " + (", ".join(words) or "없음")


def show(title, board):
    print("【" + title + "】")
    for i, line in enumerate(board):
        print("%02d: %s" % (i, "".join(line)))


def find(board, out):
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] in "st":
                out[board[r][c]] = (r, c)


def run(lines):
    board, where = [list(x) for x in lines], {}
    show("문제", board)
    find(board, where)
    print("출발 %d행 %d열," % where["s"], "도착 %d행 %d열" % where["t"])
    top = Visit(board, where["s"], None)
    print("방문  ", top)
    while top:
        if top.head is None:
            (r, c), top = top.pos, top.below
            if top:
                board[r][c] = "x"
                print("되돌아감", top)
            continue
        (r, c), top.head = top.head.pos, top.head.next
        if (r, c) == where["t"]:
            print("방문   %d행 %d열 / 탈출 성공!" % (r, c))
            break
        if board[r][c] == " ":
            board[r][c] = "."
            top = Visit(board, (r, c), top)
            print("방문  ", top)
    else:
        print("경로가 없습니다.")
    show("결과", board)


while True:
    print("\n0) 종료  " + "  ".join(k + ") " + v[0] for k, v in MIRO.items()))
    try:
        pick = input("번호 선택> ").strip()
    except EOFError:
        break
    if pick == "0":
        break
    if pick in MIRO:
        run(MIRO[pick][1])
    else:
        print("잘못된 번호입니다.")
