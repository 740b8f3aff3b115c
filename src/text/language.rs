//! The languages of `assets/locales`, and which of them is spoken.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(not(target_family = "wasm"))]
use sys_locale::get_locales as locales;

#[cfg(target_family = "wasm")]
fn locales() -> impl Iterator<Item = String> {
    #[wasm_bindgen::prelude::wasm_bindgen(js_namespace = noughts)]
    extern "C" {
        fn languages() -> Vec<String>;
    }
    languages().into_iter()
}

/// A folder of `assets/locales`.
struct Source {
    tag: &'static str,
    name: &'static str,
    /// Its files, joined. The browser build has only those of English.
    text: Option<&'static str>,
}

/// English comes first.
const SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static OF_THE_PROGRAM: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The language of the innermost [`Language::speak`].
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(crate) const COUNT: usize = SOURCES.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// From 0 to [`Self::COUNT`].
    pub(crate) fn index(self) -> usize {
        self.0
    }

    /// Such as `pt-BR`.
    pub(crate) fn tag(self) -> &'static str {
        SOURCES[self.0].tag
    }

    /// What its speakers call it.
    pub(crate) fn name(self) -> &'static str {
        SOURCES[self.0].name
    }

    pub(super) fn text(self) -> Option<&'static str> {
        SOURCES[self.0].text
    }

    /// The nearest language to a tag such as `de-AT`, or to a locale such as `pt_BR.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        fn primary(tag: &str) -> &str {
            tag.split(['-', '.', '@']).next().unwrap_or_default()
        }
        let tag = tag.trim().replace('_', "-");
        let exact = Self::all().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| {
            Self::all().find(|it| primary(it.tag()).eq_ignore_ascii_case(primary(&tag)))
        })
    }

    /// The first of these that is on offer, or else English.
    pub(crate) fn first_of(tags: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let found = tags.into_iter().find_map(|it| Self::from_tag(it.as_ref()));
        found.unwrap_or_default()
    }

    /// The language for an `Accept-Language` header, such as `fr-CH, fr;q=0.9, en;q=0.8`.
    pub(crate) fn accepted(header: &str) -> Self {
        let weighed = header.split(',').map(|item| {
            let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = weight.trim().strip_prefix("q=");
            (tag, weight.and_then(|it| it.parse().ok()).unwrap_or(0.0))
        });
        let mut tags: Vec<(_, f32)> = weighed.filter(|it| it.1 > 0.0).collect();
        tags.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self::first_of(tags.into_iter().map(|it| it.0))
    }

    pub(crate) fn of_the_system() -> Self {
        // The C locale asks for no translation, whatever comes after it.
        Self::first_of(locales().take_while(|it| it != "C" && it != "POSIX"))
    }

    /// The language in which messages are worded, here and now.
    pub(crate) fn current() -> Self {
        (FOR_NOW.get()).unwrap_or_else(|| Self(OF_THE_PROGRAM.load(Relaxed)))
    }

    /// Makes this the language of the whole program.
    pub(crate) fn adopt(self) {
        OF_THE_PROGRAM.store(self.0, Relaxed);
    }

    /// Does some work in this language, whatever that of the program is.
    pub(crate) fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                FOR_NOW.set(self.0);
            }
        }
        let _restore = Restore(FOR_NOW.replace(Some(self)));
        work()
    }

    /// The same for a task, which may move from thread to thread.
    pub(crate) async fn speak_throughout<T>(self, task: impl Future<Output = T>) -> T {
        let mut task = std::pin::pin!(task);
        std::future::poll_fn(|context| self.speak(|| task.as_mut().poll(context))).await
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(from)?;
        Self::from_tag(&tag).ok_or_else(|| serde::de::Error::custom("unknown language"))
    }
}

/// A value for each language, which is made when it is first needed.
pub(crate) struct ByLanguage<T>([std::sync::OnceLock<T>; Language::COUNT]);

impl<T> ByLanguage<T> {
    pub(crate) const fn new() -> Self {
        Self([const { std::sync::OnceLock::new() }; Language::COUNT])
    }

    pub(crate) fn get(&self, language: Language) -> Option<&T> {
        self.0[language.index()].get()
    }

    /// `make` speaks that language.
    pub(crate) fn get_or_make(&self, language: Language, make: impl FnOnce() -> T) -> &T {
        self.0[language.index()].get_or_init(|| language.speak(make))
    }
}
