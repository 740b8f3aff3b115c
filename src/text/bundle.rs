//! The messages of each language, parsed when they are first needed.

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::{ByLanguage, Language, functions};

pub(super) type Bundle = FluentBundle<FluentResource>;

static BUNDLES: ByLanguage<Bundle> = ByLanguage::new();

impl Language {
    /// English stands in for a language whose messages a page has not fetched.
    pub(super) fn bundle(self) -> &'static Bundle {
        match (BUNDLES.get(self), self.text()) {
            (Some(bundle), _) => bundle,
            (None, Some(text)) => self.load(text),
            (None, None) => Self::ENGLISH.bundle(),
        }
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn is_loaded(self) -> bool {
        self.text().is_some() || BUNDLES.get(self).is_some()
    }

    /// Gives a language the text of its Fluent files. What they lack stays English.
    pub(crate) fn load(self, text: &str) -> &'static Bundle {
        BUNDLES.get_or_make(self, || {
            let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
            // The marks that isolate right-to-left text would show in a terminal and upset a script.
            bundle.set_use_isolating(false);
            functions::add_to(&mut bundle);
            let english = Self::ENGLISH.text().filter(|_| self != Self::ENGLISH);
            for text in english.into_iter().chain([text]) {
                let resource = FluentResource::try_new(text.into());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}
