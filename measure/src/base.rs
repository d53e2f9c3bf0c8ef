//! The model that gives a measured CPU its instructions, and whatever was not measured.

use std::path::{Path, PathBuf};

use schedgen_authoring::project::main_file_on_disk;
use schedgen_authoring::tablegen::include_path;
use schedgen_authoring::{Error, Work, extract};
use schedgen_base::input::Input;
use schedgen_model::Target;

pub struct Base<'t> {
    /// With that CPU alone.
    pub(crate) target: &'t Target,
    /// As the new model's `include` names its file.
    pub(crate) include: String,
    /// The name of its def there.
    pub(crate) model: String,
    /// Those to state, because the file has no CPU to inherit them from.
    pub(crate) features: Vec<String>,
    copy: Option<(PathBuf, String)>,
}

impl<'t> Base<'t> {
    /// An extract beside `output`, so that the new model needs nothing else and has one CPU.
    pub fn copied(target: &'t Target, output: &Path) -> Result<Self, Error> {
        let stem = output.file_stem().and_then(|stem| stem.to_str());
        let stem = stem.filter(|&stem| stem != "-");
        let stem =
            stem.ok_or_else(|| Error::Request("name the model's file, as in host.td".into()))?;
        let include = format!("{stem}-base.td");
        let extract::Extract { text, model, features } = extract::base(target, &Work::default())?;
        let text =
            text + "\n// schedgen: allow-file(all) This is a copy, which is not for editing.\n";
        let copy = Some((output.with_file_name(&include), text));
        Ok(Base { target, include, model, features, copy })
    }

    /// The main file of `input` itself.
    pub fn included(target: &'t Target, input: &Input, output: &Path) -> Result<Self, Error> {
        let Some(root) = main_file_on_disk(input) else {
            return Err(Error::Request("--include-base needs a file that has the base".into()));
        };
        let include = include_path(output, root, &input.include_dirs)?;
        let model = target.models[target.cpus[0].model].name.clone();
        Ok(Base { target, include, model, features: Vec::new(), copy: None })
    }

    /// The file to write beside the model, and its text.
    pub fn copy(&self) -> Option<(&Path, &str)> {
        self.copy.as_ref().map(|(file, text)| (file.as_path(), text.as_str()))
    }
}
