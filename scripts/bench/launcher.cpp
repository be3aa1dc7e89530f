// launcher REPORT COMMAND...: runs the command, writes "seconds cpu-seconds peak-bytes" to REPORT,
// and exits as the command did.
//
// A child's ru_maxrss starts at the size of the process that forked it, so a child of Python would
// never seem smaller than Python. Forked from here, it starts at about a megabyte.
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <cstdio>

#ifdef __APPLE__
const long RSS_UNIT = 1;
#else
const long RSS_UNIT = 1024;
#endif

static double now() {
    timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static double seconds(timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

static int fail(const char* what) {
    perror(what);
    return 127;
}

int main(int argc, char** argv) {
    if (argc < 3) return 127;
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[2], argv + 2);
        _exit(fail(argv[2]));
    }
    int status;
    rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return fail(argv[2]);
    double wall = now() - start;

    FILE* report = fopen(argv[1], "w");
    if (!report) return fail(argv[1]);
    fprintf(report, "%f %f %ld\n", wall, seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss * RSS_UNIT);
    if (fclose(report) != 0) return fail(argv[1]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
