//! Gets the records back when their file is damaged or missing.

use super::notices::Notices;
use crate::records::Records;
use crate::records::stored::{self, Damage};
use crate::storage::data_dir::{DataDir, Fault, StoredFile};

/// What could be read of a file of records, if there is one, and its damage.
type Remains = Option<(Records, Option<Damage>)>;

/// On success the file is whole or absent, and may be replaced.
pub(super) fn repaired_records(dir: &DataDir, notices: &mut Notices) -> Result<Records, Fault> {
    let file = dir.records();
    let (remains, aside) = match file.read(stored::read_records) {
        Ok(Some((records, None))) => return Ok(records),
        Ok(None) if !dir.backup().path().exists() => return Ok(Records::default()),
        Ok(None) => match dir.backup().read(stored::read_records) {
            Err(newer @ Fault::Newer(_)) => return Err(newer),
            _ => (None, None),
        },
        Ok(remains) => (remains, Some(file.copy_aside()?)),
        Err(Fault::Damaged(_)) => (None, Some(file.move_aside()?)),
        Err(fault) => return Err(fault),
    };
    let records = recovered(remains, dir);
    notices.recovered(&file, aside.as_deref(), records.score_count());
    file.write(&stored::write_records(&records))?;
    Ok(records)
}

/// Makes up for the damage from the backup, and from the earlier copy if the backup is damaged too.
pub(super) fn recovered(remains: Remains, dir: &DataDir) -> Records {
    let read = |file: StoredFile| file.read(stored::read_records).ok().flatten();
    let (mut backup, is_backup_whole) = match read(dir.backup()) {
        Some((records, damage)) => (records, damage.is_none()),
        None => (Records::default(), false),
    };
    if !is_backup_whole {
        backup.absorb(read(dir.earlier_records()).unwrap_or_default().0);
    }
    match remains {
        // Lines that cannot be checked are used only when there is nothing better.
        Some((_, Some(damage))) if damage.may_have_wrong_values && is_backup_whole => backup,
        Some((mut records, _)) => {
            records.absorb(backup);
            records
        }
        None => backup,
    }
}
