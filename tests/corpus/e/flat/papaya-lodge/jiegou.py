# 数据结构：带头结点的单链表，以及用它实现的栈
class JieDian:
    def __init__(self, data=None, next=None):
        self.data = data
        self.next = next


class LianBiao:
    def __init__(self):
        self.tou = JieDian()

    def kong(self):
        return self.tou.next is None

    def charu(self, weizhi, data):
        p = self.tou
        while weizhi > 0 and p.next:
            p, weizhi = p.next, weizhi - 1
        p.next = JieDian(data, p.next)

    def shanchu(self):
        p = self.tou.next
        self.tou.next = p.next
        return p.data

    def __iter__(self):
        p = self.tou.next
        while p:
            yield p.data
            p = p.next


class Zhan(LianBiao):
    def ruzhan(self, data):
        self.charu(0, data)

    def chuzhan(self):
        return self.shanchu()

    def ding(self):
        return self.tou.next.data
