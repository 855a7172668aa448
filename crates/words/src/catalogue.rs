//! One language's messages, parsed.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// Why a language could not be loaded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    #[error("`{0}` is not a language code")]
    BadCode(String),
    #[error("there is already a language with the code `{0}`")]
    CodeTaken(String),
    /// A source is not valid Fluent, or defines a message twice.
    #[error("{0}")]
    BadSource(String),
}

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn parse(code: &str, source: String) -> Result<Self, LoadError> {
        let locale = code.parse().map_err(|_| LoadError::BadCode(code.to_owned()))?;
        let messages = FluentResource::try_new(source).map_err(|(messages, errors)| {
            let entry = errors[0].slice.clone().and_then(|range| messages.source().get(range));
            LoadError::BadSource(format!("not valid Fluent: {}", entry.unwrap_or_default().trim()))
        })?;
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text would show in a terminal.
        bundle.set_use_isolating(false);
        bundle
            .add_resource(messages)
            .map_err(|errors| LoadError::BadSource(errors[0].to_string()))?;
        Ok(Self(bundle))
    }

    /// `None` if the message is missing, or refers to something that is.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id)?.value()?;
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
