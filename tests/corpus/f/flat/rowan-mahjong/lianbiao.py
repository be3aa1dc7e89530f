class JieDian:
    def __init__(self, zhi, hou=None):
        self.zhi, self.hou = zhi, hou


class LianBiao:
    """带头尾指针的单链表"""

    def __init__(self):
        self.tou = self.wei = None

    def weicha(self, zhi):
        j = JieDian(zhi)
        if self.tou is None:
            self.tou = j
        else:
            self.wei.hou = j
        self.wei = j

    def toushan(self):
        j, self.tou = self.tou, self.tou.hou
        return j.zhi

    def bianli(self):
        j = self.tou
        while j:
            yield j.zhi
            j = j.hou


class Zhan:
    """链栈"""
    ding = None

    def ruzhan(self, zhi):
        self.ding = JieDian(zhi, self.ding)

    def chuzhan(self):
        self.ding = self.ding.hou

    def zhanding(self):
        return self.ding.zhi

    def kong(self):
        return self.ding is None
