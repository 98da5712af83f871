//! The one source of chance that no seed fixes.

pub(super) fn random_seed() -> anyhow::Result<u64> {
    Ok(rand::TryRng::try_next_u64(&mut rand::rngs::SysRng)?)
}
