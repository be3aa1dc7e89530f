from mazelib.reader import read_graph
from mazelib.search import shortest

MENU = """
Choose an option:
  [1] Show adjacency list
  [2] Find optimal path + cost
  [3] Load another maze
  [4] Exit"""

if __name__ == '__main__':
    adj, s, e = read_graph()
    while True:
        print(MENU)
        k = input('>>> ').strip()
        if k == '1':
            for v in adj:
                print(v, ':', sorted(adj[v].values()))
        elif k == '2':
            r = shortest(adj, s, e)
            if not r:
                print('There is no path from the start to the exit.')
                continue
            print('Path   :', ', '.join(r))
            print('Length :', len(r))
        elif k == '3':
            adj, s, e = read_graph()
        elif k == '4':
            break
