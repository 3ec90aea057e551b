//! The commands of "Recreate it", and the links into a site's repository.

use super::frame::Frame;
use crate::content::{Page, listing::Listing};

impl Frame<'_> {
    fn program(&self) -> &str {
        if self.assets.checkout {
            "./dev"
        } else {
            "npx luz"
        }
    }

    /// Without the site's own files, a reader can still put a built-in lesson on a new site.
    pub fn starts_anew(&self, page: &Page) -> bool {
        page.is_built_in && !self.assets.checkout && self.config.repository.is_none()
    }

    pub fn site_commands(&self) -> String {
        let program = self.program();
        let clone = self.config.repository.as_deref().map(clone_commands);
        let clone = clone.unwrap_or_default();
        format!("{clone}{program} serve\n{program} build")
    }

    pub fn render_commands(&self, page: &Page) -> String {
        let render = format!("{} render {}", self.program(), page.lesson.id);
        let middle = page.frames() / 2;
        let last = (middle + 10).min(page.frames().saturating_sub(1));
        format!(
            "{render} --frames 0,{middle}-{last} --size 1920x1080 --out frames\n\
             {render} --size 1920x1080 --out {}.mp4",
            page.lesson.id
        )
    }

    /// The address that a file's path follows in the site's repository, if the file is there.
    pub fn source_folder(&self, listing: &Listing) -> Option<String> {
        let repository = self.config.repository.as_deref()?;
        let is_there = self.assets.checkout || !listing.is_built_in;
        // GitHub and GitLab both read `HEAD` as the default branch.
        is_there.then_some(format!("{}/blob/HEAD/", web_address(repository)?))
    }
}

fn clone_commands(repository: &str) -> String {
    let folder = bare(repository).rsplit(['/', ':']).next();
    let [repository, folder] = [repository, folder.unwrap_or_default()].map(shell_word);
    format!("git clone {repository}\ncd {folder}\n")
}

fn bare(repository: &str) -> &str {
    repository.trim_end_matches('/').trim_end_matches(".git")
}

/// Where a browser finds a repository that is cloned over HTTP, or as `git@host:path`.
fn web_address(repository: &str) -> Option<String> {
    let bare = bare(repository);
    if bare.starts_with("https://") || bare.starts_with("http://") {
        return Some(bare.into());
    }
    let (host, path) = bare.strip_prefix("git@")?.split_once(':')?;
    Some(format!("https://{host}/{path}"))
}

/// `text` as one word of a shell's command, and never as an option.
fn shell_word(text: &str) -> String {
    let text = match text.strip_prefix('-') {
        Some(_) => format!("./{text}"),
        None => text.into(),
    };
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./:@+".contains(letter);
    if text.chars().all(is_plain) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repository_stays_one_word_of_its_command() {
        for (repository, commands) in [
            (
                "https://example.edu/clases.git",
                "git clone https://example.edu/clases.git\ncd clases\n",
            ),
            (
                "git@example.edu:clases.git/",
                "git clone git@example.edu:clases.git/\ncd clases\n",
            ),
            (
                "https://example.edu/Ana's $(notes)",
                "git clone 'https://example.edu/Ana'\\''s $(notes)'\ncd 'Ana'\\''s $(notes)'\n",
            ),
        ] {
            assert_eq!(clone_commands(repository), commands);
        }
    }

    #[test]
    fn only_a_repository_on_the_web_is_linked() {
        for (repository, address) in [
            (
                "https://example.edu/a/b.git",
                Some("https://example.edu/a/b"),
            ),
            ("git@example.edu:a/b.git", Some("https://example.edu/a/b")),
            ("javascript:alert(1)", None),
        ] {
            assert_eq!(web_address(repository).as_deref(), address);
        }
    }
}
