/* Makes a Linux disk ignore letter case, as those of macOS and Windows do. Load with LD_PRELOAD. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <string.h>

#define REAL(name) ((int (*)())dlsym(RTLD_NEXT, #name))
#define REAL_OPENDIR ((DIR *(*)(const char *))dlsym(RTLD_NEXT, "opendir"))
#define FOUND(path) as_on_disk(path, (char[PATH_MAX]){0})

/* A relative path, with each part spelt as it is in its folder. */
static const char *as_on_disk(const char *path, char *found) {
    if (!path || !*path || *path == '/') return path;
    char parts[PATH_MAX], *rest = strcpy(parts, path), *part;
    strcpy(found, ".");
    while ((part = strsep(&rest, "/"))) {
        DIR *folder = REAL_OPENDIR(found);
        struct dirent *entry = NULL;
        while (folder && (entry = readdir(folder)) && strcasecmp(entry->d_name, part)) {}
        strcat(strcat(found, "/"), entry ? entry->d_name : part);
        if (folder) closedir(folder);
    }
    return found;
}

DIR *opendir(const char *path) { return REAL_OPENDIR(FOUND(path)); }
int open64(const char *path, int flags, int mode) { return REAL(open64)(FOUND(path), flags, mode); }
int mkdir(const char *path, int mode) { return REAL(mkdir)(FOUND(path), mode); }
int rmdir(const char *path) { return REAL(rmdir)(FOUND(path)); }
int unlink(const char *path) { return REAL(unlink)(FOUND(path)); }
int rename(const char *from, const char *to) { return REAL(rename)(FOUND(from), FOUND(to)); }
int linkat(int at, const char *from, int to_at, const char *to, int flags) {
    return REAL(linkat)(at, FOUND(from), to_at, FOUND(to), flags);
}
int statx(int at, const char *path, int flags, unsigned mask, void *answer) {
    return REAL(statx)(at, FOUND(path), flags, mask, answer);
}
