//! The output folder's rule, on sites of a few files.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use serde_json::json;
use temp_dir::TempDir;
use walkdir::WalkDir;

use super::{manifest::checksum, *};

/// Each file's path and text.
type Site<'a> = &'a [(&'a str, &'a str)];

struct Output(TempDir);

impl Output {
    fn holding(files: Site) -> Self {
        let output = Self(TempDir::new().unwrap());
        files.iter().for_each(|(path, text)| output.write(path, text));
        output
    }

    fn built(site: Site) -> Self {
        let output = Self::holding(&[]);
        output.build_cleanly(site);
        output
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    /// The warnings of a build, or its errors.
    fn build(&self, site: Site, force: bool) -> Result<String, String> {
        match write_site(&contents(site), self.0.path(), force) {
            Ok(tally) => Ok(tally.warnings.to_string()),
            Err(problems) => Err(problems.to_string()),
        }
    }

    #[track_caller]
    fn build_cleanly(&self, site: Site) {
        assert_eq!(self.build(site, false), Ok(String::new()));
    }

    /// Takes only the first `count` steps of a build, and says whether any were left.
    fn build_and_die(&self, site: Site, count: usize) -> bool {
        let root = self.0.path();
        let manifest = Manifest::of_folder(root).unwrap();
        let changes = find_changes(&contents(site), root, &manifest, false).unwrap().value;
        let steps = prepare(&changes, root).unwrap();
        steps.iter().take(count).for_each(|step| step.take(root).unwrap());
        count < steps.len()
    }

    /// Every file but the manifest.
    fn files(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(self.0.path()).into_iter().map(Result::unwrap) {
            let name = entry.path().strip_prefix(self.0.path()).unwrap().to_string_lossy();
            if entry.file_type().is_file() && name != manifest::NAME {
                files.insert(name.replace('\\', "/"), fs::read_to_string(entry.path()).unwrap());
            }
        }
        files
    }

    #[track_caller]
    fn assert_holds(&self, files: Site) {
        let files = files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned()));
        assert_eq!(self.files(), files.collect());
    }
}

fn contents(site: Site<'_>) -> Contents<'_> {
    site.iter().map(|&(path, text)| (path, text.as_bytes())).collect()
}

#[test]
fn stale_files_go_and_other_peoples_stay() {
    let output = Output::built(&[("old/page", "built"), ("kept/page", "built")]);
    output.write("CNAME", "mine");
    output.write("kept/notes", "mine");
    output.build_cleanly(&[]);
    output.assert_holds(&[("CNAME", "mine"), ("kept/notes", "mine")]);
    assert!(!output.path("old").exists());
}

#[test]
fn a_file_in_the_way_is_named_and_nothing_is_written_unless_forced() {
    let output = Output::built(&[("edited", "1"), ("changed", "1"), ("stale", "1")]);
    for path in ["edited", "print.html", "graphs"] {
        output.write(path, "mine");
    }
    let before = output.files();
    let site = &[("edited", "1"), ("changed", "2"), ("print.html", "2"), ("graphs/a", "2")];
    let report = output.build(site, false).unwrap_err();
    for part in ["edited is in the way", "print.html is in", "graphs is in", "--force", "3 errors"]
    {
        assert!(report.contains(part), "{report}");
    }
    assert_eq!(output.files(), before);
    assert_eq!(output.build(site, true), Ok(String::new()));
    output.assert_holds(site);
}

#[test]
fn an_edited_file_that_the_site_no_longer_has_stays() {
    let output = Output::built(&[("old", "built"), ("gone", "one\ntwo")]);
    output.write("old", "my redirect");
    output.write("gone", "one\r\ntwo");
    assert!(output.build(&[], true).unwrap().contains("old is kept"));
    output.build_cleanly(&[]);
    output.assert_holds(&[("old", "my redirect")]);
}

#[test]
fn a_file_that_was_there_first_outlives_its_copy_in_the_site() {
    let photo = &[("photo", "mine")];
    let output = Output::holding(photo);
    output.build_cleanly(photo);
    assert!(output.build(&[("photo", "cropped")], false).is_err());
    output.build_cleanly(&[]);
    output.assert_holds(photo);
}

#[test]
fn force_takes_over_a_site_that_has_lost_its_manifest() {
    let output = Output::holding(&[("page", "built")]);
    output.build(&[("page", "built")], true).unwrap();
    output.build_cleanly(&[]);
    output.assert_holds(&[]);
}

#[test]
fn someone_elses_folder_is_never_replaced() {
    let output = Output::holding(&[("page/precious", "mine")]);
    assert!(output.build(&[("page", "built")], true).unwrap_err().contains("page is in the way"));
    output.assert_holds(&[("page/precious", "mine")]);
}

#[test]
fn a_file_can_become_a_folder_and_back() {
    let output = Output::built(&[("a/photos", "file")]);
    for site in [&[("a/photos/one", "inside")], &[("a/photos", "file")]] {
        output.build_cleanly(site);
        output.assert_holds(site);
    }
}

#[test]
fn unchanged_files_keep_their_dates() {
    let output = Output::built(&[("same", "1"), ("changed", "1")]);
    let date = |path| output.path(path).metadata().unwrap().modified().unwrap();
    let before = [date("same"), date(manifest::NAME)];
    output.build_cleanly(&[("same", "1"), ("changed", "1")]);
    assert_eq!([date("same"), date(manifest::NAME)], before);
    output.build_cleanly(&[("same", "1"), ("changed", "2")]);
    assert_eq!(date("same"), before[0]);
    output.assert_holds(&[("same", "1"), ("changed", "2")]);
}

#[test]
fn a_manifest_without_checksums_goes_by_dates() {
    let manifest = json!({"format": 1, "files": ["old", "gone", "page"]}).to_string();
    let output = Output::holding(&[("old", "my redirect"), ("gone", "1"), ("page", "1")]);
    output.write(manifest::NAME, &manifest);
    let old = File::options().write(true).open(output.path("old")).unwrap();
    old.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    assert!(output.build(&[("page", "2")], false).unwrap().contains("old is kept"));
    output.assert_holds(&[("old", "my redirect"), ("page", "2")]);
}

#[test]
fn a_manifest_may_list_several_pending_checksums() {
    let pending = json!({"page": [checksum(b"1"), checksum(b"2")]});
    let manifest = json!({"format": 1, "files": ["page"], "checksums": {}, "pending": pending});
    let output = Output::holding(&[("page", "2"), (manifest::NAME, &manifest.to_string())]);
    output.build_cleanly(&[("page", "3")]);
    output.assert_holds(&[("page", "3")]);
}

#[test]
fn the_fallback_serves_only_until_there_is_a_manifest() {
    let output = Output::built(&[("page", "1"), ("stale", "1")]);
    let fallback = ".mutorere-manifest.fallback.json";
    fs::rename(output.path(manifest::NAME), output.path(fallback)).unwrap();
    let as_tracked = fs::read_to_string(output.path(fallback)).unwrap();
    output.build_cleanly(&[("page", "2")]);
    output.build_cleanly(&[("page", "3")]);
    output.assert_holds(&[("page", "3"), (fallback, &as_tracked)]);
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let outer = Output::holding(&[("precious", "mine"), ("site/sub/kept", "mine")]);
    let absolute = outer.path("precious");
    let files = json!(["../precious", absolute, "sub/../../precious", "sub", "", ".", "./page"]);
    let manifest = json!({"format": 1, "files": files}).to_string();
    fs::write(outer.path("site").join(manifest::NAME), manifest).unwrap();
    assert!(write_site(&contents(&[("page", "1")]), &outer.path("site"), false).is_ok());
    for path in ["precious", "site/sub/kept", "site/page"] {
        assert!(outer.path(path).exists(), "{path}");
    }
}

#[test]
fn a_manifest_that_cannot_be_read_is_not_guessed_at() {
    for manifest in ["not json", r#"{"format": 2, "files": []}"#] {
        let output = Output::holding(&[(manifest::NAME, manifest)]);
        let report = output.build(&[], false).unwrap_err();
        assert!(report.contains("cannot use the manifest") && report.contains("--force"));
        output.build(&[], true).unwrap();
        output.build_cleanly(&[]);
    }
}

#[cfg(unix)]
#[test]
fn links_in_the_output_are_never_followed() {
    let outside = Output::holding(&[("precious", "mine")]);
    let output = Output::holding(&[]);
    for (link, target) in [("link", ""), ("folder", ""), ("page", "precious"), (SCRATCH, "")] {
        std::os::unix::fs::symlink(outside.path(target), output.path(link)).unwrap();
    }
    output.write(manifest::NAME, r#"{"format": 1, "files": ["link/precious", "page"]}"#);
    let site = &[("folder/precious", "built"), ("page", "built")];
    assert!(output.build(site, false).unwrap_err().contains("folder is in the way"));
    output.build(site, true).unwrap();
    output.assert_holds(site);
    outside.assert_holds(&[("precious", "mine")]);
}

#[cfg(unix)]
#[test]
fn a_second_build_waits_for_the_first() {
    let output = Output::holding(&[]);
    let first_build = lock(output.0.path()).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| output.build_cleanly(&[("page", "second")]));
        std::thread::sleep(Duration::from_millis(200));
        output.assert_holds(&[]);
        drop(first_build);
    });
    output.assert_holds(&[("page", "second")]);
}

const FIRST: Site = &[("changed", "1"), ("same", "0"), ("stale", "1"), ("a", "1"), ("b/c", "1")];
const SECOND: Site = &[("changed", "2"), ("same", "0"), ("new", "2"), ("a/c", "2"), ("b", "2")];
const THIRD: Site = &[("changed", "3"), ("same", "0"), ("other", "3"), ("a", "3"), ("b", "3")];

/// The folder as a build of `SECOND` over `FIRST` leaves it, when killed before each step in turn.
fn killed_builds() -> Vec<Output> {
    let killed_after = |count| {
        let output = Output::built(FIRST);
        output.build_and_die(SECOND, count).then_some(output)
    };
    let outputs: Vec<_> = (0..).map_while(killed_after).collect();
    assert!(outputs.len() >= 8);
    outputs
}

#[test]
fn killed_builds_leave_nothing_that_passes_for_an_edit() {
    for steps_of_the_next in 0..10 {
        for output in killed_builds() {
            output.build_and_die(THIRD, steps_of_the_next);
            output.build_cleanly(FIRST);
            output.assert_holds(FIRST);
        }
    }
}

#[test]
fn an_edit_made_after_a_killed_build_is_kept() {
    for path in ["changed", "same", "stale", "new"] {
        for output in killed_builds() {
            output.write(path, "mine");
            let is_in_the_way = THIRD.iter().any(|&(needed, _)| needed == path);
            assert_eq!(output.build(THIRD, false).is_err(), is_in_the_way);
            assert_eq!(output.files()[path], "mine");
        }
    }
}

#[test]
fn an_edit_made_before_a_killed_build_is_kept() {
    for steps in 0..10 {
        let output = Output::built(FIRST);
        output.write("stale", "mine");
        output.build_and_die(SECOND, steps);
        output.build(THIRD, false).unwrap();
        output.assert_holds(&[THIRD, &[("stale", "mine")]].concat());
    }
}
