##########################################
#   Data Structure Assignment : MAZE     #
##########################################

maze = [['s','#',' ',' ',' ',' ',' '],
        [' ','#','#',' ','#','#',' '],
        [' ','#','#',' ','#','#','#'],
        [' ',' ',' ',' ',' ',' ',' '],
        ['#','#','#',' ','#','#','#'],
        [' ',' ','#',' ',' ',' ','#'],
        ['#',' ',' ',' ','#',' ',' '],
        ['t',' ','#',' ','#','#',' ']]

class MoveNode():
    def __init__(self,row,col):
        self.row=row
        self.col=col
        self.nextNode=None
    def getText(self):
        return "({0},{1})".format(self.row,self.col)

class StackItem(MoveNode):
    head=None
    tail=None
    def addMove(self,row,col):
        if row<0 or col<0 or row>=len(maze) or col>=len(maze[0]):
            return
        if maze[row][col] in ['#','.','x','s']:
            return
        n=MoveNode(row,col)
        if self.head==None:
            self.head=n
        else:
            self.tail.nextNode=n
        self.tail=n
    def getList(self):
        t="{ "
        n=self.head
        while n!=None:
            t+=n.getText()
            n=n.nextNode
            t+=" " if n==None else ", "
        return t+"}"

class MyStack():
    top=None
    def push(self,item):
        item.nextNode=self.top
        self.top=item
    def pop(self):
        self.top=self.top.nextNode

def PrintMaze(maze):
    print("  ",end="")
    for j in range(len(maze[0])):
        print(j,end="")
    print()
    for i in range(len(maze)):
        print(i,"".join(maze[i]))

def FindST(maze,s,t):
    for i in range(len(maze)):
        for j in range(len(maze[i])):
            if maze[i][j]=='s':
                s.row,s.col=i,j
            elif maze[i][j]=='t':
                t.row,t.col=i,j

def Visit(n):
    item=StackItem(n.row,n.col)
    item.addMove(n.row-1,n.col)
    item.addMove(n.row,n.col+1)
    item.addMove(n.row+1,n.col)
    item.addMove(n.row,n.col-1)
    stack.push(item)
    print("Visit",item.getText(),"=>",item.getList())

s=MoveNode(0,0)
t=MoveNode(0,0)
FindST(maze,s,t)
PrintMaze(maze)
stack=MyStack()
Visit(s)
while True:
    cur=stack.top
    if cur.head!=None:
        if cur.nextNode!=None:
            maze[cur.row][cur.col]='.'
        n=cur.head
        cur.head=n.nextNode
        print("Next move "+n.getText()+", updated list: "+cur.getList())
        if n.getText()==t.getText():
            print("Visit",n.getText(),"=> Goal!")
            break
        Visit(n)
    elif cur.nextNode==None:
        print("No possible move, cannot backtrack anymore")
        print("No solution")
        break
    else:
        maze[cur.row][cur.col]='x'
        stack.pop()
        print("No possible move, backtrack to",stack.top.getText())
        print("Re-visit",stack.top.getText(),"=>",stack.top.getList())
PrintMaze(maze)
input("Press enter to exit")
