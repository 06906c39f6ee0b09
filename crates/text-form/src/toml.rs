//! Plain TOML values, as the text form, recipes and rigs all write them.

use litview_base::words::listed;
use toml_edit::Value;

/// The items as an array on one line. Each must be a TOML value already.
pub fn list(items: impl IntoIterator<Item: ToString>) -> String {
    format!("[{}]", listed(items))
}

/// An array, if `read` takes each of its items.
pub fn items<T>(array: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    array.as_array()?.iter().map(read).collect()
}

/// An array of whole numbers, if each fits the type.
pub fn integers<T: TryFrom<i64>>(array: &Value) -> Option<Vec<T>> {
    items(array, |item| item.as_integer()?.try_into().ok())
}

/// An array of texts.
pub fn strings(array: &Value) -> Option<Vec<String>> {
    items(array, |item| item.as_str().map(str::to_owned))
}

/// A number, with or without a decimal point.
pub fn number(value: &Value) -> Option<f32> {
    value.as_integer().map(|whole| whole as f32).or(value.as_float().map(|float| float as f32))
}
