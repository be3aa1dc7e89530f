// 자료구조 과제: 미로 찾기. 매 단계마다 미로를 다시 그립니다 (작은 미로만)
#include <stdio.h>
#include <string.h>
#include "stack.h"

char miro[80][82];
int rows, cols;

void print_miro(const char *indent) {
    for (int i = 0; i < rows; i++) printf("%s%.*s\n", indent, cols, miro[i]);
}

int main(void) {
    char buf[256];
    int r = 0, c = 0, step = 0, off[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    StackNode *top = NULL;
    FILE *fp = fopen("maze.txt", "r");
    if (!fp || !fgets(buf, 256, fp)) { puts("maze.txt 파일이 없습니다 ㅠㅠ"); return 1; }
    sscanf(buf, "%d %d", &rows, &cols);
    memset(miro, ' ', sizeof miro);
    for (int i = 0; i < rows && fgets(buf, 256, fp); i++)
        for (int j = 0; j < cols && buf[j] && buf[j] != '\n' && buf[j] != '\r'; j++)
            if ((miro[i][j] = buf[j]) == 's') { r = i; c = j; }
    fclose(fp);
    puts("<문제 Question>");
    print_miro("");

    while (miro[r][c] != 't') {
        top = push(top, r, c);
        if (top->link) miro[r][c] = '.';
        for (int d = 0; d < 4; d++) {
            int y = r + off[d][0], x = c + off[d][1];
            if (y >= 0 && x >= 0 && y < rows && x < cols && (miro[y][x] == ' ' || miro[y][x] == 't')) insert_last(top, y, x);
        }
        printf("%d단계: 방문 (%d, %d) / 후보", ++step, r, c);
        for (ListNode *p = top->head; p; p = p->link) printf(" (%d, %d)", p->r, p->c);
        puts(top->head ? "" : " 없음");
        if (rows * cols <= 100) print_miro("        ");
        while (top && !top->head) {
            if (top->link) miro[top->r][top->c] = 'x';
            top = pop(top);
            if (top) printf("%d단계: 후퇴 (%d, %d)\n", ++step, top->r, top->c);
        }
        if (!top) break;
        delete_first(top, &r, &c);
    }
    if (top) printf("%d단계: 도착 (%d, %d) 성공 ^^\n", ++step, r, c);
    else puts("길이 없습니다 ㅠㅠ");
    puts("<결과 Result>");
    print_miro("");
    return 0;
}
