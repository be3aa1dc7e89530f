#ifndef TU_H
#define TU_H
#include <queue>
#include <vector>

// 邻接矩阵存储的无向图
class Tu {
    std::vector<std::vector<bool> > juzhen;
    int daikuan;  // 矩阵带宽，只需扫描对角线附近
public:
    explicit Tu(int n) : juzhen(n, std::vector<bool>(n)), daikuan(0) {}
    void jiaBian(int xiao, int da) {
        juzhen[xiao][da] = true;
        juzhen[da][xiao] = true;
        if (da - xiao > daikuan) daikuan = da - xiao;
    }
    // 返回每个顶点通往 gen 的下一个顶点，不连通为 -1
    std::vector<int> bfs(int gen) const {
        int n = juzhen.size();
        std::vector<int> xia(n, -1);
        std::queue<int> q;
        xia[gen] = gen;
        for (q.push(gen); !q.empty(); q.pop()) {
            int u = q.front();
            for (int v = u > daikuan ? u - daikuan : 0; v < n && v <= u + daikuan; v++)
                if (xia[v] < 0 && juzhen[u][v]) { xia[v] = u; q.push(v); }
        }
        return xia;
    }
};
#endif
