//! The program on a real disk. The cases of the output folder's rule are in `src/site/output`.

use std::{fs, process::Command};

use crate::support::*;

#[test]
fn an_edited_page_stops_the_build_until_it_is_forced() {
    let folder = Folder::edition().built();
    let as_built = folder.files("output");
    folder.write("output/index.html", "mine");
    folder.run("build").fails(&["index.html is in the way", "--force"]);
    assert_eq!(folder.read("output/index.html"), "mine");
    folder.run("build --force").succeeds();
    assert_same_files(&folder.files("output"), &as_built);
}

#[test]
fn a_build_with_errors_leaves_the_last_one_intact() {
    let folder = Folder::edition().built().with("content/rules.md", "[[??]]");
    let before = folder.files("output");
    folder.run("build").fails(&["rules.md:1:3"]);
    assert_same_files(&folder.files("output"), &before);
}

#[test]
fn the_manuals_upload_takes_withdrawn_pages_off_the_host() {
    let manual = fs::read_to_string(repository("docs/publishing.md")).unwrap();
    assert_has(manual.lines().find(|line| line.starts_with("rsync ")).unwrap(), &[" --delete "]);
}

/// A file that both Git and `build` write would block a pull, or pass for an edit after one.
#[test]
fn git_ignores_all_that_a_build_writes() {
    let ignores = fs::read_to_string(repository(".gitignore")).unwrap();
    let rules = Vec::from_iter(ignores.lines().filter(|line| line.contains("/output")));
    assert_eq!(rules, ["/output/*", "!/output/.mutorere-manifest.fallback.json"]);
    assert!(!SITE.contains_key(".mutorere-manifest.fallback.json"));
}

#[test]
fn a_folder_renamed_by_letter_case_keeps_its_files_on_a_disk_that_ignores_case() {
    let folder = Folder::edition().with("content/Photos/2026/us.md", "Us");
    let mut build = Command::new(BINARY);
    build.arg("build").current_dir(folder.path(""));
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        let (source, library) = (repository("tests/data/ignore-case.c"), folder.path("disk.so"));
        let mut compile = Command::new("cc");
        compile.args(["-std=gnu11", "-shared", "-fPIC", "-o"]).args([&library, &source]);
        assert!(compile.status().unwrap().success());
        build.env("LD_PRELOAD", library);
    }
    Ran(build.output().unwrap()).succeeds();
    fs::rename(folder.path("content/Photos"), folder.path("content/photos")).unwrap();
    Ran(build.output().unwrap()).succeeds();
    let photos = folder.files("output").into_keys().filter(|path| path.ends_with("2026/us.html"));
    assert_eq!(Vec::from_iter(photos), ["photos/2026/us.html"]);
}

#[test]
fn the_output_may_not_overlap_the_content() {
    let folder = Folder::edition();
    for out in ["content", "content/site", ".", "new/../content/x"] {
        folder.run(&format!("build --force --out {out}")).fails(&["overlaps the content"]);
    }
    assert_eq!(folder.files("").len(), 1);
}

#[cfg(unix)]
mod on_unix {
    use std::{
        fs::{self, Permissions},
        os::unix::{
            fs::{MetadataExt, PermissionsExt, symlink},
            process::CommandExt,
        },
        process::Command,
    };

    use crate::support::*;

    const SURVIVE: &str = "trap '' XFSZ;";

    /// Runs with a small limit on file size, which either kills the program or fails a write.
    fn short_of_space(folder: &Folder, signal_handling: &str, blocks: u32, arguments: &str) -> Ran {
        let script =
            format!("{signal_handling} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {arguments}");
        Ran(Command::new("sh")
            .args(["-c", &script, BINARY])
            .current_dir(folder.path(""))
            .output()
            .unwrap())
    }

    /// Permissions do not stop root, so root runs a copy of the program as another user.
    fn build_without_privilege(folder: &Folder) -> Ran {
        let mut command = Command::new(BINARY);
        if fs::metadata(folder.path("content")).unwrap().uid() == 0 {
            assert!(
                Command::new("cp").arg(BINARY).arg(folder.path("")).status().unwrap().success()
            );
            set_mode(folder, "", 0o777);
            command = Command::new(folder.path("mutorere"));
            command.uid(65534);
        }
        Ran(command.arg("build").current_dir(folder.path("")).output().unwrap())
    }

    fn set_mode(folder: &Folder, path: &str, mode: u32) {
        fs::set_permissions(folder.path(path), Permissions::from_mode(mode)).unwrap();
    }

    /// A built edition, its files, and a new page that is too large for `short_of_space`.
    fn changed_edition() -> (Folder, Files) {
        let folder = Folder::edition().built().with("content/site.yaml", "title: Changed");
        let before = folder.files("output");
        (folder.with("content/big.md", "word ".repeat(80_000)), before)
    }

    #[test]
    fn a_link_does_not_hide_an_overlap() {
        let folder = Folder::edition();
        symlink(folder.path("content"), folder.path("alias")).unwrap();
        folder.run("build --out alias/site").fails(&["overlaps"]);
    }

    #[test]
    fn a_failed_write_names_its_path_and_leaves_the_last_build_intact() {
        let (folder, before) = changed_edition();
        short_of_space(&folder, SURVIVE, 160, "build").fails(&["cannot write output/"]);
        assert_same_files(&folder.files("output"), &before);
    }

    #[test]
    fn a_build_that_is_killed_while_writing_leaves_no_half_file_in_the_site() {
        let (folder, before) = changed_edition();
        assert_eq!(short_of_space(&folder, "", 160, "build").0.status.code(), None);
        let mut left = folder.files("output");
        assert!(left.len() > before.len());
        left.retain(|path, _| !path.starts_with(".mutorere-scratch/"));
        assert_same_files(&left, &before);
        fs::remove_file(folder.path("content/big.md")).unwrap();
        let folder = folder.with("content/site.yaml", "").built_cleanly();
        assert_same_files(&folder.files("output"), &before);
    }

    #[test]
    fn a_read_only_folder_is_named() {
        let folder = Folder::edition();
        fs::create_dir(folder.path("output")).unwrap();
        set_mode(&folder, "output", 0o555);
        build_without_privilege(&folder).fails(&["cannot write output/", "ermission denied"]);
    }

    #[test]
    fn a_folder_that_cannot_be_changed_leaves_the_last_build_intact() {
        let folder = Folder::edition().with("content/a/gone.md", "").with("content/z/gone.md", "");
        build_without_privilege(&folder).succeeds();
        let before = folder.files("output");
        ["content/a", "content/z"]
            .iter()
            .for_each(|path| fs::remove_dir_all(folder.path(path)).unwrap());
        // The first holds a stale file, and the second is among the last to be written to.
        for locked in ["output/z", "output/positions"] {
            set_mode(&folder, locked, 0o555);
            build_without_privilege(&folder).fails(&[&format!("cannot write {locked}")]);
            set_mode(&folder, locked, 0o755);
            assert_same_files(&folder.files("output"), &before);
        }
    }

    #[test]
    fn a_failed_export_leaves_the_old_file_or_none() {
        let folder = Folder::empty().with("old.pdf", "old");
        for name in ["old.pdf", "new.pdf"] {
            short_of_space(&folder, SURVIVE, 4, &format!("graph states -o {name}")).fails(&[name]);
        }
        assert_eq!(Vec::from_iter(folder.files("").into_values()), [b"old"]);
    }

    #[test]
    fn an_export_follows_a_link_and_keeps_the_files_permissions() {
        let folder = Folder::empty().with("real.dot", "old");
        set_mode(&folder, "real.dot", 0o640);
        symlink("real.dot", folder.path("link.dot")).unwrap();
        symlink("new.dot", folder.path("dangling.dot")).unwrap();
        let graph = folder.run("graph").text();
        for name in ["link.dot", "dangling.dot"] {
            folder.run(&format!("graph -o {name}")).succeeds();
            assert!(folder.path(name).is_symlink());
        }
        assert_eq!([folder.read("real.dot"), folder.read("new.dot")], [graph.as_str(); 2]);
        assert_eq!(fs::metadata(folder.path("real.dot")).unwrap().mode() & 0o777, 0o640);
        assert_eq!(folder.run("graph -o /dev/stdout").text(), graph);
    }

    #[test]
    fn a_failed_init_leaves_nothing_for_the_next_to_refuse() {
        let folder = Folder::empty();
        short_of_space(&folder, SURVIVE, 8, "init new/content")
            .fails(&["cannot write new/content/"]);
        assert!(!folder.path("new").exists());
    }
}

#[test]
fn init_writes_nothing_if_a_file_stands_where_a_folder_must_go() {
    let folder = Folder::empty().with("content/sheets", "mine");
    folder.run("init content").fails(&["content/sheets already exists"]);
    assert_eq!(folder.files("content").len(), 1);
}
