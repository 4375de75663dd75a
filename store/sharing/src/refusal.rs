//! Why a code or an exchange came to nothing, in words for an adult.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Refusal {
    #[error(
        "That folder holds a class already, so joining it needs a code. Any staff computer of that class can show the codes."
    )]
    NeedsCode,
    #[error("That code opens no class in this folder. {0}")]
    WrongCode(String),
    #[error("That code no longer works. Ask the teacher for the new one.")]
    CodeRenewed,
    #[error(
        "No class can be joined in that folder yet. Check that it is the right one, and that the teacher's computer has this version of Wordwren and has shared there."
    )]
    NothingToOpen,
    #[error(
        "That folder belongs to another class than the one on this computer, and classes are never mixed. To move a child, export them and restore them there. To use this computer for that class, save a backup and start with an empty data folder."
    )]
    AnotherClass,
    #[error(
        "This computer has children or lists that have never been shared, so it needs the staff code, which brings them in."
    )]
    NeedsStaffCode,
    #[error(
        "This is a staff computer, and that code would have it drop most of the class. If it should not be one, first join the teacher's own login with the staff code, and renew that code there."
    )]
    StaffStays,
    #[error("One of the class's keys is damaged here ({0}). Join the class again with its code.")]
    KeyDamaged(String),
    #[error("Sharing stopped while the data was rearranged, and will carry on next time.")]
    Interrupted,
}
