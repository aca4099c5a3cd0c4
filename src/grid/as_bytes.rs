//! `#[serde(with = "as_bytes")]` sends a long vector as one block of bytes, which reaches JavaScript as a typed array
//! that a worker can hand over without copying. Both ends are the same build, so byte order cannot differ.

use bytemuck::Pod;
use serde::{Deserializer, Serializer};

pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(values))
}

/// Copies the typed array straight into place: on the largest board a second copy would hold up the page.
#[cfg(target_arch = "wasm32")]
pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes: js_sys::Uint8Array = serde_wasm_bindgen::preserve::deserialize(deserializer)?;
    let mut values = bytemuck::zeroed_vec(bytes.length() as usize / size_of::<T>());
    bytes.copy_to(bytemuck::cast_slice_mut(&mut values));
    Ok(values)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes: Vec<u8> = serde::Deserialize::deserialize(deserializer)?;
    Ok(bytemuck::pod_collect_to_vec(&bytes))
}
