#include <iostream>
struct ListNode { int row; int col; ListNode* next; };
class List
{
public:
    ListNode* head;
    List() { head = 0; }
    void insert(int r, int c)
    {
        ListNode* n = new ListNode;
        n->row = r; n->col = c;
        n->next = head;
        head = n;
    }
    ListNode* remove() { ListNode* n = head; head = head->next; return n; }
    void print()
    {
        std::cout << "{ ";
        for (ListNode* n = head; n != 0; n = n->next)
            std::cout << "(" << n->row << "," << n->col << ")" << (n->next ? ", " : " ");
        std::cout << "}\n";
    }
};
