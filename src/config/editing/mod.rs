//! A deck file as a form: what each field shows, and how an edit changes the file.

mod choices;
mod edit;
mod form;
mod lists;
mod named_files;
mod shown;

pub use choices::{Choice, Sample};
pub use edit::Edit;
pub use form::{Control, FormField, FormGroup, describe, form};
pub use lists::ItemRow;
pub use named_files::named_files;
pub use shown::pasted_rows;
