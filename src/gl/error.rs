//! Why a picture could not be drawn.

#[derive(Clone, Debug, PartialEq)]
pub enum GlError {
    /// A shader did not compile or link. There is at least one fault.
    Shader(Vec<ShaderFault>),
    /// The driver would not make an object: the context is lost, or memory is full.
    Resource,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShaderFault {
    pub path: String,
    /// From 1; 0 where the driver names none.
    pub line: usize,
    /// The driver's own words.
    pub message: String,
}

/// glow reports an object that it could not make as a string.
impl From<String> for GlError {
    fn from(_: String) -> GlError {
        GlError::Resource
    }
}
