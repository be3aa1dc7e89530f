# 数据结构：链表和栈
class JieDian:
    def __init__(self, zhi):
        self.zhi = zhi
        self.xia = None


class LianBiao:
    def __init__(self):
        self.tou = JieDian(None)  # 头结点

    def kong(self):
        return self.tou.xia is None

    def weicha(self, zhi):
        p = self.tou
        while p.xia:
            p = p.xia
        p.xia = JieDian(zhi)

    def qutou(self):
        p = self.tou.xia
        self.tou.xia = p.xia
        return p.zhi

    def __str__(self):
        s, p = "", self.tou.xia
        while p:
            s += "（%d，%d）" % p.zhi
            p = p.xia
        return s or "无"


class Zhan(LianBiao):
    def ruzhan(self, zhi):
        p = JieDian(zhi)
        p.xia = self.tou.xia
        self.tou.xia = p

    def zhanding(self):
        return self.tou.xia.zhi
