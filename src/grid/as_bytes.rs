//! `#[serde(with = "as_bytes")]` sends a long vector as one block of bytes, which reaches JavaScript as a typed array
//! that a worker can hand over without copying. Both ends are the same build, so byte order cannot differ.

use bytemuck::Pod;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use serde_bytes::ByteBuf;

pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(values))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes = ByteBuf::deserialize(deserializer)?.into_vec();
    if !bytes.len().is_multiple_of(size_of::<T>()) {
        return Err(D::Error::custom("the bytes end inside a value"));
    }
    Ok(bytemuck::try_cast_vec(bytes).unwrap_or_else(|(_, bytes)| bytemuck::pod_collect_to_vec(&bytes)))
}
