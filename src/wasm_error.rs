//! What the page's wasm exports throw.

use wasm_bindgen::JsValue;

/// A JavaScript `Error`. Its `name` is "Refused" if the input is at fault, so that the page never blames the user's
/// input for a fault of Landgrab's. The type of the Rust error decides which it is.
pub struct WasmError(JsValue);

pub type Result<T, E = WasmError> = std::result::Result<T, E>;

impl WasmError {
    pub fn fault(message: &str) -> Self {
        Self(js_sys::Error::new(message).into())
    }

    fn refusal(message: &str) -> Self {
        let error = js_sys::Error::new(message);
        error.set_name("Refused");
        Self(error.into())
    }
}

macro_rules! convert {
    ($constructor:ident: $($error:ty),+) => {$(
        impl From<$error> for WasmError {
            fn from(error: $error) -> Self {
                Self::$constructor(&error.to_string())
            }
        }
    )+};
}

convert!(refusal:
    crate::influence::BoardError,
    crate::influence::play::PlayError,
    crate::input::InputError,
    crate::judge::generate::GenerateError,
    crate::page_model::PageError,
    crate::text::ReadError
);
convert!(fault: serde_wasm_bindgen::Error, std::string::FromUtf8Error, tsify::Error);

/// What the browser threw, passed on as it is.
impl From<JsValue> for WasmError {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<WasmError> for JsValue {
    fn from(error: WasmError) -> Self {
        error.0
    }
}
