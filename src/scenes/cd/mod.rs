use super::interface::SceneKind;

pub static KINDS: &[SceneKind] = &[];
