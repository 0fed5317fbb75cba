//! Gets the records back when their file is damaged or missing.

use super::notices::Notices;
use crate::records::Records;
use crate::records::stored::{self, Damage};
use crate::storage::data_dir::{DataDir, StorageError, StoredFile};

/// What could be read of a file of records, if there is one, and its damage.
type ReadRecords = Option<(Records, Option<Damage>)>;

/// On success the file is whole or absent, and may be replaced.
pub(super) fn repaired_records(
    dir: &DataDir,
    notices: &mut Notices,
) -> Result<Records, StorageError> {
    let file = dir.records();
    let (damaged, aside) = match file.read(stored::read_records) {
        Ok(Some((records, None))) => return Ok(records),
        Ok(None) if !dir.backup().path().exists() => return Ok(Records::default()),
        Ok(None) => match dir.backup().read(stored::read_records) {
            Err(newer @ StorageError::Newer(_)) => return Err(newer),
            _ => (None, None),
        },
        Ok(damaged) => (damaged, Some(file.copy_aside()?)),
        Err(StorageError::Damaged(_)) => (None, Some(file.move_aside()?)),
        Err(error) => return Err(error),
    };
    let records = recovered(damaged, dir);
    notices.recovered(&file, aside.as_deref(), records.score_count());
    file.write(&stored::write_records(&records))?;
    Ok(records)
}

/// Makes up for the damage from the backup, and from the earlier copy if the backup is damaged too.
pub(super) fn recovered(damaged: ReadRecords, dir: &DataDir) -> Records {
    let read = |file: StoredFile| file.read(stored::read_records).ok().flatten();
    let (mut backup, is_backup_whole) = match read(dir.backup()) {
        Some((records, damage)) => (records, damage.is_none()),
        None => (Records::default(), false),
    };
    if !is_backup_whole {
        backup.merge_backup(read(dir.earlier_records()).unwrap_or_default().0);
    }
    match damaged {
        // Lines that cannot be checked are used only when there is nothing better.
        Some((_, Some(damage))) if damage.may_have_wrong_values && is_backup_whole => backup,
        Some((mut records, _)) => {
            records.merge_backup(backup);
            records
        }
        None => backup,
    }
}
