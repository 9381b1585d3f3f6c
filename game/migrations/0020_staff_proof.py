from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0019_fill_families"),
    ]

    operations = [
        migrations.AddField(
            model_name="key",
            name="staff_proof",
            field=models.CharField(default="", max_length=32),
        ),
    ]
