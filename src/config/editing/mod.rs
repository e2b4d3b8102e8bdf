//! A deck file as a form: what each field shows, and how an edit changes the file.

mod choices;
mod describe;
mod edit;
mod form;
mod lists;
mod named_files;
mod shown;
mod subject;

pub use choices::{Choice, Sample};
pub use describe::describe;
pub use edit::Edit;
pub use form::{Control, FormField, FormGroup, form};
pub use lists::ItemRow;
pub use named_files::named_files;
pub use shown::pasted_rows;
